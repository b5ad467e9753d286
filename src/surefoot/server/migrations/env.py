"""Run by Alembic, inside the transaction that `database.migrate` has opened."""

from alembic import context

context.configure(context.config.attributes["connection"], version_table="surefoot_version")
context.run_migrations()
