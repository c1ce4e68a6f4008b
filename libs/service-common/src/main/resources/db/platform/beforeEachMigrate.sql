-- Players' calls queue behind a migration that waits for a table, as it would for the whole of a backup.
set local lock_timeout = '3s';
