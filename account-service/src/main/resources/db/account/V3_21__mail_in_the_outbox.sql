-- Mail waits in the outbox. During a rolling upgrade older replicas still insert here, so their rows are passed on.
create function pass_mail_to_outbox() returns trigger language plpgsql set search_path from current as $$
declare
  purpose text := case new.purpose when 'VERIFY_EMAIL' then 'verifyEmail' else 'resetPassword' end;
begin
  insert into outbox (service, path, sender, player_id, body, request_id, attempts, due_at)
  values ('ACCOUNT', 'mail', new.player_id || '/' || new.purpose, new.player_id,
          convert_to(json_build_object('playerId', new.player_id, 'purpose', purpose)::text, 'UTF8'),
          'mail-' || new.id, new.attempts, now());
  return null;
end $$;

create trigger pass_to_outbox before insert on unsent_mail for each row execute function pass_mail_to_outbox();

with queued as (delete from unsent_mail returning *)
insert into unsent_mail select * from queued order by id;
