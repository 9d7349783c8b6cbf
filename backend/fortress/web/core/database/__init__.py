"""The connection, transactions, migrations and backups."""
