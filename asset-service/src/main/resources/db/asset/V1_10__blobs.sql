create table blob (
    id         bigint generated always as identity primary key,
    sha256     text collate "C" unique, -- null while the upload is in progress
    size       bigint      not null default 0,
    touched_at timestamptz not null
);

create table blob_chunk (
    blob_id bigint not null references blob on delete cascade,
    start   bigint not null,
    bytes   bytea  not null,
    primary key (blob_id, start)
);
-- Most assets are compressed already.
alter table blob_chunk alter bytes set storage external;
