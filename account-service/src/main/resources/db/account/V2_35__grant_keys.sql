-- Every Idempotency-Key that has paid a grant. Hashes alone, so a row says nothing of a player who is deleted.
create table grant_key (
    key_hash     text primary key,
    request_hash text not null
);

-- Until now a grant's key was kept under its operator's name. Every other key here is under a player's id.
create temporary table remembered_grant on commit drop as
select distinct on (key) * from idempotency
where scope !~ '^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$'
order by key, refused, created_at;

insert into grant_key
select encode(sha256(convert_to(key, 'UTF8')), 'hex'), request_hash from remembered_grant where not refused;

insert into idempotency
select 'ledger:grants', key, request_hash, refused, body, created_at from remembered_grant;
