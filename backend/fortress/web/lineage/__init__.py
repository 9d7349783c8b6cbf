"""Who is a remix of whom, what each changed, and who borrowed whose entities."""
