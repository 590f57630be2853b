"""The files that commands read and write: rules, records and plain text."""
