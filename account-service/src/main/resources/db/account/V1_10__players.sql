create table player (
  id           uuid primary key,
  name         text        not null,
  created_at   timestamptz not null,
  muted        boolean     not null default false,
  muted_until  timestamptz,
  ban_reason   text,
  banned_until timestamptz,
  -- By the database's clock, which all who poll for changes share.
  changed_at   timestamptz,
  searchable_name text collate "C" not null default ''
);

create index on player (changed_at) where changed_at is not null;
create index on player (muted_until) where muted_until is not null;
create index on player (created_at, id);
create index on player (searchable_name, id);

create table guest_secret (
  hash      text primary key,
  player_id uuid        not null references player on delete cascade,
  used_at   timestamptz not null
);

create index on guest_secret (player_id);

create table device (
  id                uuid primary key,
  player_id         uuid        not null references player on delete cascade,
  name              text        not null,
  -- The guest secret that this device is known to hold.
  guest_secret_hash text,
  signed_in_at      timestamptz not null,
  last_seen_at      timestamptz not null
);

create index on device (player_id);

create table refresh_token (
  hash      text primary key,
  device_id uuid not null references device on delete cascade,
  used_at   timestamptz,
  -- The hash of the Idempotency-Key of the call that used it.
  used_with text,
  -- Together with the token itself, which is not stored, this gives the token that replaced it.
  next_salt text
);

create index on refresh_token (device_id);
create index on refresh_token (used_at) where used_at is not null;

create table revocation (
  subject    uuid primary key,
  reason     text        not null,
  until      timestamptz not null,
  changed_at timestamptz not null
);

create index on revocation (changed_at);
