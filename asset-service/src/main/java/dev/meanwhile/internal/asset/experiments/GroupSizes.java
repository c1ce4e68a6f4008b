package dev.meanwhile.internal.asset.experiments;

import dev.meanwhile.internal.asset.releases.ExperimentUses;
import dev.meanwhile.internal.asset.releases.Release;
import java.util.List;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Counts the players of the groups that have a release. */
@Component
class GroupSizes implements ExperimentUses {
    private final JdbcClient jdbc;

    GroupSizes(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    @Override
    public List<Use> of(Release release) {
        return jdbc.sql("""
                        select key, name as "group", started_at is not null as running,
                               (select count(*) from enrolment
                                where (enrolment.experiment_id, group_number) = (id, number)) as players
                        from experiment_group join experiment on id = experiment_id
                        where release_id = ? and stopped_at is null order by id, number""").param(release.id()).query(Use.class).list();
    }
}
