"""Alembic runs this with the connection that `tutor.store.upgrades` has opened and locked."""

from alembic import context

from tutor.store.models import Learner

context.configure(
    connection=context.config.attributes["connection"],
    target_metadata=Learner.metadata,
    render_as_batch=True,
)
context.run_migrations()
