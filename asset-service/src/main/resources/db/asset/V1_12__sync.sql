create table signing_key (
    only_row    boolean primary key default true check (only_row),
    private_key bytea not null, -- PKCS #8
    public_key  bytea not null  -- X.509
);

create table last_sync (
    player_id uuid        not null,
    platform  text        not null,
    build     text        not null,
    synced_at timestamptz not null,
    primary key (player_id, platform)
);

create table patch (
    target   text collate "C" not null references blob (sha256) on delete cascade,
    base     text collate "C" not null references blob (sha256) on delete cascade,
    sha256   text collate "C" references blob (sha256), -- null until it is made, and if it is no smaller
    size     bigint,
    attempts integer not null default 0,
    due_at   timestamptz default now(),                 -- null once it is settled
    primary key (target, base)
);
create index on patch (base);
create index on patch (sha256);
create index on patch (due_at) where due_at is not null;

-- Whatever is not here may be collected.
create view blob_use as
select sha256 from release_file
union all select sha256 from build_file
union all select sha256 from patch;
