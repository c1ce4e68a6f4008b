alter table experiment
    add winner_group   text,
    add winner_release text; -- the release that its files became

-- An earlier promotion is known by the release that it made under the usual name.
update experiment set winner_group = part.name, winner_release = winner.name
from experiment_group part
join release tried on tried.id = part.release_id
join release winner on winner.fingerprint = tried.fingerprint and winner.id > tried.id
where part.experiment_id = experiment.id and winner.name = key || '-winner'
  and stopped_at is not null and winner.created_at >= experiment.created_at;

-- Names of events lose invisible characters and the space around them as they arrive, and metrics must still match.
update experiment_metric set event = cleaned.event
from (select experiment_id, number, regexp_replace(
          regexp_replace(event, '[\u00AD\u034F\u061C\u115F\u1160\u180E\u200B-\u200F\u202A-\u202E\u2060-\u206F\u3164\uFE00-\uFE0F\uFEFF\uFFA0]', '', 'g'),
          '^[ \u00A0\u1680\u2000-\u200A\u2028\u2029\u202F\u205F\u3000]+|[ \u00A0\u1680\u2000-\u200A\u2028\u2029\u202F\u205F\u3000]+$', '', 'g') as event
      from experiment_metric) cleaned
where (experiment_metric.experiment_id, experiment_metric.number) = (cleaned.experiment_id, cleaned.number)
  and cleaned.event <> '';

-- Whether any player has ever sent the metric's event. It outlives the events, which are forgotten.
alter table experiment_metric add arrived boolean not null default false;
create index on event (name);
update experiment_metric metric set arrived = true
where exists (select from event where event.name = metric.event)
   or exists (select from enrolment where experiment_id = metric.experiment_id and totals[metric.number] <> 0);
