-- Players' calls queue behind a migration that waits for a table, as it would for the whole of a backup.
set lock_timeout = '3s';
