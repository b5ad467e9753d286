"""All that is stored, and all that is waiting to be because storage has failed."""
