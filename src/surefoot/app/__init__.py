"""The application that the page runs: a module or a folder for each feature, over one storage.

It does no input or output. Its work is written as tasks, which yield what they need read or
written and are sent the reply, so all of it can be tested without a browser.
"""
