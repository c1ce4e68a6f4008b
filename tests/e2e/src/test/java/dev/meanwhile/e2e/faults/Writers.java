package dev.meanwhile.e2e.faults;

/** Has PostgreSQL note which process claims and which writes each world, whatever the processes believe. */
final class Writers {
    private static final String NOTE = """
            create table public.touch (serial bigserial, world uuid, claim boolean, process text);
            create function public.note_touch() returns trigger language plpgsql as $$
            begin
                insert into public.touch (world, claim, process)
                values (new.id, new.epoch is distinct from old.epoch,
                      coalesce(current_setting('faults.process', true), current_setting('application_name')));
                return null;
            end $$""";
    private static final String WATCH = """
            create trigger note_touch after insert or update of state, epoch on %s.world
            for each row execute function public.note_touch()""";
    private static final String INTRUDERS = """
            with reign as (select *, max(serial) filter (where claim) over (partition by world order by serial) as since
                           from public.touch)
            select distinct reign.process || ' wrote ' || reign.world || ' after ' || owner.process || ' had claimed it'
            from reign join public.touch owner on owner.serial = since
            where reign.process <> owner.process""";

    private final Cluster cluster;

    Writers(Cluster cluster) {
        this.cluster = cluster;
        cluster.database.jdbc().sql(NOTE).update();
        Part.WITH_WORLDS.forEach(
                part -> cluster.database.jdbc().sql(WATCH.formatted(part)).update());
    }

    Node lastToClaim(String worldId) {
        String name = cluster.database
                .jdbc()
                .sql("select process from public.touch where world = ?::uuid and claim order by serial desc limit 1")
                .param(worldId)
                .query(String.class)
                .single();
        return cluster.nodes().stream()
                .filter(node -> node.name.equals(name))
                .findAny()
                .orElseThrow();
    }

    void check(Findings findings) {
        findings.addAny(
                "two writers",
                cluster.database.jdbc().sql(INTRUDERS).query(String.class).list());
    }
}
