-- One row, whose lock puts all changes in one order.
create table timeline (
    only_row boolean primary key default true check (only_row),
    revision bigint not null, -- counts changes to releases, rollouts and experiments
    position bigint not null  -- counts notices
);
insert into timeline (revision, position) values (0, 0);

create table timeline_notice (
    position  bigint primary key,
    player_id uuid -- null for everyone
);

create table release (
    id          bigint generated always as identity primary key,
    name        text        not null,
    fingerprint text        not null,
    platforms   text[],
    min_build   text,
    max_build   text,
    file_count  integer     not null,
    size        bigint      not null,
    created_at  timestamptz not null,
    deleted_at  timestamptz
);
create unique index on release (name) where deleted_at is null;

create table release_file (
    release_id  bigint           not null references release,
    path        text collate "C" not null,
    sha256      text collate "C" references blob (sha256), -- null for the shipped file
    size        bigint           not null,
    server_read boolean          not null,
    primary key (release_id, path)
);
create index on release_file (path, release_id);
create index on release_file (sha256);
create index on release_file (release_id) where server_read;

-- Append-only, but for the erasure of a player.
create table rollout (
    id         bigint generated always as identity primary key,
    release_id bigint           not null references release,
    percent    double precision not null,
    players    uuid[]           not null,
    at         timestamptz      not null,
    scheduled  boolean          not null
);
create index on rollout (release_id);

create table build (
    id            bigint generated always as identity primary key,
    platform      text        not null,
    build         text        not null,
    file_count    integer     not null,
    registered_at timestamptz not null,
    unique (platform, build)
);

create table build_file (
    build_id bigint           not null references build on delete cascade,
    path     text collate "C" not null,
    sha256   text collate "C" not null references blob (sha256),
    primary key (build_id, path)
);
create index on build_file (path, build_id);
create index on build_file (sha256);
