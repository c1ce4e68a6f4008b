package dev.meanwhile.internal.account.repair;

import static java.util.Objects.requireNonNullElse;

import dev.meanwhile.internal.platform.games.InstalledGames;
import dev.meanwhile.internal.platform.problems.Problem;
import java.io.File;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Finds repairers. The folder is read at every call, so a program is in use as soon as it is put there. */
@Component
class Repairers {
    private final InstalledGames games;
    private final @Nullable File folder;

    Repairers(InstalledGames games, RepairSettings settings) {
        this.games = games;
        folder = settings.folder();
    }

    /** By name. A program takes the place of a class of its name, and one for operators the place of either. */
    Map<String, InstalledRepairer> all() {
        var all = new TreeMap<String, InstalledRepairer>();
        games.catalog()
                .repairers()
                .forEach((name, code) ->
                        all.put(name, new InstalledRepairer.GameClass(name, code.operatorsOnly(), code)));
        if (folder != null) {
            addPrograms(folder, false, all);
            addPrograms(new File(folder, "operators"), true, all);
        }
        return all;
    }

    InstalledRepairer require(String name) {
        InstalledRepairer found = all().get(name);
        if (found == null) {
            throw Problem.notFound(
                    "repairer_not_found",
                    "No repairer has that name. A program goes by its whole file name, and must be executable.");
        }
        return found;
    }

    private static void addPrograms(File folder, boolean operatorsOnly, Map<String, InstalledRepairer> all) {
        for (File file : requireNonNullElse(folder.listFiles(), new File[0])) {
            if (file.isFile() && file.canExecute() && !file.isHidden()) {
                String name = file.getName();
                all.put(
                        name,
                        new InstalledRepairer.Program(
                                name, operatorsOnly, file.toPath().toAbsolutePath()));
            }
        }
    }
}
