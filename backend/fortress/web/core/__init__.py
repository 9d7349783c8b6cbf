"""What every feature uses: settings, the database, errors, templates."""
