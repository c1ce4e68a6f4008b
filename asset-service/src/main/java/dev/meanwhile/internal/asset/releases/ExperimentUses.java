package dev.meanwhile.internal.asset.releases;

import java.util.List;

/** Tells who gets a release through an experiment, whatever its rollout says. */
public interface ExperimentUses {

    /** @param players those in the group, its testers included */
    record Use(String key, String group, boolean running, long players) {}

    /** The groups that have this release, in experiments that have not stopped. */
    List<Use> of(Release release);
}
