create table identity (
  -- "email", or the name of an OpenID Connect provider.
  provider      text        not null,
  subject       text        not null,
  player_id     uuid        not null references player on delete cascade,
  password_hash text,
  verified      boolean     not null,
  linked_at     timestamptz not null,
  primary key (provider, subject),
  unique (player_id, provider)
);

create table one_use_code (
  hash       text primary key,
  player_id  uuid        not null references player on delete cascade,
  purpose    text        not null,
  expires_at timestamptz not null,
  unique (player_id, purpose)
);

-- A mail's code is made as it is sent, so none waits here in the clear.
create table unsent_mail (
  id        bigserial primary key,
  player_id uuid        not null references player on delete cascade,
  purpose   text        not null,
  attempts  int         not null default 0,
  due_at    timestamptz not null,
  unique (player_id, purpose)
);
create index on unsent_mail (due_at);

create table attempt_count (
  key_hash    text primary key,
  attempts    bigint      not null,
  window_ends timestamptz not null
);
