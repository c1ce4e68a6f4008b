create table experiment (
    id         bigint generated always as identity primary key,
    key        text             not null,
    enroll     text             not null,
    percent    double precision not null,
    created_at timestamptz      not null,
    started_at timestamptz,
    stopped_at timestamptz,
    ends_at    timestamptz, -- when the stop takes effect for the server's rules
    discarded  boolean          not null default false -- a draft that only its testers' history still needs
);
create unique index on experiment (key) where not discarded;

create table experiment_group (
    experiment_id bigint           not null references experiment on delete cascade,
    number        integer          not null, -- from 0, the control
    name          text             not null,
    weight        double precision not null,
    release_id    bigint references release,
    primary key (experiment_id, number)
);

create table experiment_metric (
    experiment_id bigint  not null references experiment on delete cascade,
    number        integer not null, -- from 1, as an index into enrolment.totals
    name          text    not null,
    event         text    not null,
    kind          text    not null,
    day           integer,
    primary key (experiment_id, number)
);

create table enrolment (
    experiment_id bigint             not null references experiment on delete cascade,
    player_id     uuid               not null,
    group_number  integer, -- null for a tester who was taken out
    tester        boolean            not null,
    enrolled_at   timestamptz        not null,
    totals        double precision[] not null, -- per metric: the sum of its values, or else the count of its events
    primary key (experiment_id, player_id)
) with (fillfactor = 85);
create index on enrolment (player_id);
create index on enrolment (experiment_id) where tester;

-- Append-only: from when the server's rules treat a player as one of a group.
create table placement (
    id            bigint generated always as identity primary key,
    player_id     uuid        not null,
    experiment_id bigint      not null references experiment,
    group_number  integer,
    at            timestamptz not null
);
create index on placement (player_id);

create table event (
    player_id   uuid             not null,
    from_server boolean          not null,
    id          text collate "C" not null,
    name        text             not null,
    value       double precision not null,
    at          timestamptz      not null,
    received_at timestamptz      not null,
    arrival     bigint generated always as identity,
    primary key (player_id, from_server, id)
);
create index on event (received_at);
create index on event (player_id, from_server, arrival);

create table frozen_results (
    experiment_id bigint primary key references experiment on delete cascade,
    format        integer not null,
    body          bytea   not null
);
