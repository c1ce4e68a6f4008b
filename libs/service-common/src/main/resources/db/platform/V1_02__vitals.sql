create table vitals (
  minute  timestamptz not null,
  process uuid        not null,
  calls   bigint      not null,
  errors  bigint      not null,
  sockets bigint      not null,
  worlds  bigint      not null,
  primary key (minute, process)
);
