create table operator_login (
  name          text primary key,
  role          text        not null,
  password_hash text        not null,
  created_at    timestamptz not null
);

create table operator_token (
  hash       text primary key,
  -- Null for a sign-in with the admin key.
  login      text references operator_login on delete cascade,
  expires_at timestamptz not null
);

create table api_key (
  name         text primary key,
  role         text        not null,
  hash         text        not null unique,
  created_by   text        not null,
  created_at   timestamptz not null,
  last_used_at timestamptz
);

create table audit_entry (
  id         uuid primary key,
  position   bigint generated always as identity unique,
  at         timestamptz not null,
  operator   text        not null,
  service    text        not null,
  method     text        not null,
  route      text        not null,
  -- No foreign key: the log outlives the player.
  player_id  uuid,
  reason     text,
  -- JSON, as text because jsonb refuses some of it.
  details    text,
  request_id text        not null
);
create index on audit_entry (at, position);
create index on audit_entry (operator, at, position);
create index on audit_entry (player_id, at, position) where player_id is not null;
