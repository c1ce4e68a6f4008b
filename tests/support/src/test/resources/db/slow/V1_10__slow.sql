-- Fails if it runs twice, and outlasts the time that the test lets a transaction be idle.
create table once (id integer);
select pg_sleep(2);
create table lock_patience as select current_setting('lock_timeout') as setting;
