create table repair_job (
    id                  uuid primary key,
    number              bigint generated always as identity unique,
    repairer            text,
    restore_before      timestamptz,
    slot                text collate "C" not null,
    dry_run             boolean          not null,
    percent             double precision not null,
    listed              int              not null default 0,
    listed_without_save int              not null default 0,
    operator            text             not null,
    reason              text,
    created_at          timestamptz      not null,
    finished_at         timestamptz,
    state               text             not null default 'running',
    undoing             boolean          not null default false,
    total               bigint           not null default 0,
    examined            bigint           not null default 0,
    changed             bigint           not null default 0,
    skipped             bigint           not null default 0,
    failed              bigint           not null default 0,
    reverted            bigint           not null default 0,
    not_reverted        bigint           not null default 0,
    -- Players are taken in the order of their ids. This is the last one that is done.
    last_player         uuid             not null default '00000000-0000-0000-0000-000000000000',
    -- How often in a row the next player has saved faster than the job could.
    races_lost          int              not null default 0,
    -- Rises with every change, so that work planned for an earlier step is never committed.
    step                bigint           not null default 0,
    -- By the database's clock. Only spares other replicas the same work: safety comes from the step.
    claimed_until       timestamptz      not null default now()
);
create index on repair_job (claimed_until) where state = 'running';

create table repair_job_player (
    job_id    uuid not null references repair_job on delete cascade,
    player_id uuid not null references player on delete cascade,
    primary key (job_id, player_id)
);
create index on repair_job_player (player_id);

create table repair_result (
    job_id       uuid             not null references repair_job on delete cascade,
    player_id    uuid             not null,
    slot         text collate "C" not null,
    outcome      text             not null,
    reason       text,
    stderr       text,
    from_version bigint           not null,
    to_version   bigint,
    -- Of the bytes that the job made.
    sha256       text,
    undo         text,
    primary key (job_id, player_id),
    foreign key (player_id, slot) references save_slot on delete cascade
);
create index on repair_result (player_id, slot);

-- Each repairer's last failure outside a job.
create table repair_failure (
    repairer  text primary key,
    player_id uuid             not null,
    slot      text collate "C" not null,
    failed_at timestamptz      not null,
    reason    text             not null,
    stderr    text             not null,
    foreign key (player_id, slot) references save_slot on delete cascade
);
