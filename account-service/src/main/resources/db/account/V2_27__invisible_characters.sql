-- Searches and email addresses are compared without their invisible characters, so what is stored must have none.
with invisible (pattern) as (
    values ('[\u00AD\u0600-\u0605\u061C\u06DD\u070F\u08E2\u115F\u1160\u180E\u200B-\u200F\u2060-\u206F\uFEFF\uFFF9-\uFFFB'
            '\U000E0001-\U000E007F]')
)
update player set searchable_name = btrim(regexp_replace(searchable_name, pattern, '', 'g'))
from invisible where searchable_name ~ pattern;

with cleaned as (
    select distinct on (visible) player_id, visible
    from identity, regexp_replace(subject, '[\u034F\u115F\u1160\uFE00-\uFE0F]', '', 'g') as visible
    where provider = 'email' and visible <> subject
)
update identity set subject = visible from cleaned
where provider = 'email' and identity.player_id = cleaned.player_id
  and not exists (select from identity taken where taken.provider = 'email' and taken.subject = visible);
