-- False while a stranger would find nobody to play with: all its players have dropped, or its thread is stuck.
alter table world add matchable boolean not null default true;

-- False for a reservation that never became a seat.
alter table seat add confirmed boolean not null default true;
