"""The database: its models, migrations, connections and backups."""
