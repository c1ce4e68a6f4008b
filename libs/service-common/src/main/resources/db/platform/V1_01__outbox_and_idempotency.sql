create table outbox (
  id         bigint generated always as identity primary key,
  service    text        not null,
  path       text        not null,
  body       bytea       not null,
  request_id text        not null,
  attempts   integer     not null default 0,
  created_at timestamptz not null default now(),
  due_at     timestamptz not null
);

create index on outbox (service, due_at);

create table idempotency (
  scope        text        not null,
  key          text        not null,
  request_hash text        not null,
  refused      boolean     not null,
  body         bytea       not null,
  created_at   timestamptz not null,
  primary key (scope, key)
) with (toast_tuple_target = 8160);

create index on idempotency (created_at);
