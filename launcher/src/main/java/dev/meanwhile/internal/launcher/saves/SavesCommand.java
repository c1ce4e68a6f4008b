package dev.meanwhile.internal.launcher.saves;

import dev.meanwhile.internal.launcher.AdminClient;
import dev.meanwhile.internal.launcher.ConnectionOptions;
import dev.meanwhile.internal.launcher.Failure;
import dev.meanwhile.internal.launcher.PlayerArgument;
import dev.meanwhile.internal.launcher.ReasonOption;
import dev.meanwhile.internal.platform.text.TypedText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tools.jackson.databind.JsonNode;

@Command(
        name = "saves",
        description = "Lists, downloads, uploads, restores and repairs one player's saves.",
        footer = {
            "%nExamples:",
            "  meanwhile saves history ann@example.com career",
            "  meanwhile saves download ann@example.com career ann.sav",
            "  meanwhile saves upload ann@example.com career ann.sav --replaces 12",
            "  meanwhile saves restore ann@example.com career --from 9"
        })
public final class SavesCommand {
    static final class OneSlot {
        @Mixin
        private PlayerArgument player = new PlayerArgument();

        @Parameters(index = "1", paramLabel = "SLOT", description = "The slot's name.")
        private String name = "";

        String name() {
            return TypedText.clean(name);
        }

        String path(AdminClient admin) {
            return player.path(admin) + "/saves/" + AdminClient.escape(name());
        }
    }

    /** Which earlier bytes. */
    static final class Source {
        @Option(names = "--from", paramLabel = "VERSION", description = "A version from the history.")
        private @Nullable Long version;

        @Option(names = "--conflict", paramLabel = "ID", description = "An upload that lost a conflict.")
        private String conflict = "";
    }

    @Command(description = "Shows the newest version in each of a player's slots.")
    void list(@Mixin ConnectionOptions remote, @Mixin PlayerArgument player) {
        JsonNode page = remote.admin().get(player.path(remote.admin()) + "/saves");
        remote.print(
                page,
                ListPrinter.table(
                        page.path("items"),
                        "The player has no saves.",
                        "slot",
                        "version",
                        "size",
                        "savedAt",
                        "device/name",
                        "label"));
    }

    @Command(description = "Shows a slot's versions, and the uploads that lost a conflict.")
    void history(@Mixin ConnectionOptions remote, @Mixin OneSlot slot) {
        AdminClient admin = remote.admin();
        String path = slot.path(admin);
        List<JsonNode> versions = admin.all(path + "/versions");
        JsonNode conflicts = admin.get(path + "/conflicts").path("items");
        remote.print(
                Map.of("versions", versions, "conflicts", conflicts),
                "%s%n%n%s"
                        .formatted(
                                ListPrinter.table(
                                        versions,
                                        "",
                                        "version",
                                        "size",
                                        "savedAt",
                                        "cause",
                                        "device/name",
                                        "label",
                                        "note"),
                                ListPrinter.table(
                                        conflicts,
                                        "No conflicts.",
                                        "conflictId",
                                        "size",
                                        "savedAt",
                                        "device/name",
                                        "label")));
    }

    @Command(description = "Writes a save to a new file; by default its newest version.")
    void download(
            @Mixin ConnectionOptions remote,
            @Mixin OneSlot slot,
            @Parameters(index = "2", paramLabel = "FILE", description = "Where to write it.") Path file,
            @ArgGroup @Nullable Source source)
            throws IOException {
        if (Files.exists(file)) {
            throw new Failure(file + " exists already. Name another file.");
        }
        AdminClient admin = remote.admin();
        String path = slot.path(admin);
        String which = source == null
                ? "versions/"
                        + admin.get(path + "/versions?limit=1")
                                .at("/items/0/version")
                                .asLong()
                : source.version == null
                        ? "conflicts/" + AdminClient.escape(TypedText.clean(source.conflict))
                        : "versions/" + source.version;
        byte[] bytes = admin.download(path + "/" + which);
        Files.write(file, bytes, StandardOpenOption.CREATE_NEW);
        remote.print(
                Map.of("file", file.toString(), "size", bytes.length, "source", which),
                "Wrote %s (%d bytes) to %s.".formatted(which.replaceFirst("s/", " "), bytes.length, file));
    }

    @Command(description = "Makes a file the newest version of a save.")
    void upload(
            @Mixin ConnectionOptions remote,
            @Mixin OneSlot slot,
            @Parameters(index = "2", paramLabel = "FILE", description = "The bytes to store.") Path file,
            @Option(
                            names = "--replaces",
                            paramLabel = "VERSION",
                            description = "The version that you downloaded. Needed unless the slot is empty.")
                    @Nullable
                    Long replaces,
            @Mixin ReasonOption reason)
            throws IOException {
        AdminClient admin = remote.admin();
        String path = slot.path(admin);
        // Asking first keeps a forgotten option from leaving a conflict in the player's slot.
        for (JsonNode newest :
                admin.get(path.substring(0, path.lastIndexOf('/'))).path("items")) {
            Long version = newest.path("version").asLong();
            if (newest.path("slot").asString().equals(slot.name()) && !version.equals(replaces)) {
                throw new Failure(
                        "The slot is at version " + version + ". To replace that, give --replaces " + version + ".");
            }
        }
        Map<String, String> condition =
                replaces == null ? Map.of("If-None-Match", "*") : Map.of("If-Match", "\"" + replaces + "\"");
        JsonNode save = admin.upload(path + reason.query(), file, condition);
        remote.print(save, "Stored as version " + save.path("version") + ".");
    }

    @Command(description = "Makes earlier bytes the newest version.")
    void restore(
            @Mixin ConnectionOptions remote,
            @Mixin OneSlot slot,
            @ArgGroup(multiplicity = "1") Source source,
            @Mixin ReasonOption reason) {
        AdminClient admin = remote.admin();
        Object body = source.version == null
                ? Map.of("conflictId", TypedText.clean(source.conflict))
                : Map.of("version", source.version);
        JsonNode save = admin.send("POST", slot.path(admin) + "/restore" + reason.query(), body);
        remote.print(save, "Restored as version " + save.path("version") + ".");
    }

    @Command(description = "Runs a repairer on the newest version.")
    void repair(
            @Mixin ConnectionOptions remote,
            @Mixin OneSlot slot,
            @Option(
                            names = "--repairer",
                            required = true,
                            paramLabel = "NAME",
                            description = "See \"meanwhile repair repairers\".")
                    String repairer,
            @Mixin ReasonOption reason) {
        AdminClient admin = remote.admin();
        JsonNode result =
                admin.send("POST", slot.path(admin) + "/repair" + reason.query(), Map.of("repairer", repairer));
        String what = result.path("changed").asBoolean() ? "Repaired as version " : "Nothing to repair in version ";
        remote.print(result, what + result.path("version") + ".");
    }
}
