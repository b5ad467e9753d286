"""Create the totals: a count of wins for each level and second."""

from alembic import op
from sqlalchemy import BigInteger, Column, Integer, Text

revision = "1"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "totals",
        Column("level", Text, primary_key=True),
        Column("seconds", Integer, primary_key=True),
        Column("wins", BigInteger, nullable=False),
        sqlite_with_rowid=False,
    )
