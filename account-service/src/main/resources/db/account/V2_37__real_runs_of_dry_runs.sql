-- A dry run and the job that carries it out name each other. No foreign keys: the older is removed first.
alter table repair_job add column dry_run_id uuid, add column real_run_id uuid;
