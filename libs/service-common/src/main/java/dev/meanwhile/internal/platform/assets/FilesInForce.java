package dev.meanwhile.internal.platform.assets;

import static java.util.Objects.requireNonNullElse;

import dev.meanwhile.engine.Asset;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The answer to {@code GET /internal/assets/in-force}: the files that the server reads for anyone, now or by schedule. */
public record FilesInForce(List<File> files) {
    public static final String PATH = "/internal/assets/in-force";

    /** @param experiment the one that serves the release; null if it is rolled out */
    public record File(String release, @Nullable String experiment, String path, String sha256) {
        private String wayOut() {
            return experiment == null
                    ? "roll it back (meanwhile assets rollout " + release + " --percent 0)"
                    : "stop its experiment (meanwhile experiments stop " + experiment + ")";
        }
    }

    /** @param cause what the parser said, with the place */
    public record Fault(File file, String cause) {
        @Override
        public String toString() {
            return "The installed game cannot read " + file.path() + " of the release " + file.release() + ": "
                    + cause.replaceFirst("\\.$", "") + ".";
        }
    }

    /** @param blobs gives the bytes of a hash */
    public List<Fault> faults(Map<String, Asset<?>> assets, Function<String, byte[]> blobs) {
        return files.stream()
                .flatMap(file -> Optional.ofNullable(assets.get(file.path()))
                        .flatMap(asset -> faultOf(file, asset, blobs.apply(file.sha256())))
                        .stream())
                .toList();
    }

    /** Stops a start: with such a jar, whoever is served one of these files could not play. */
    public static void refuseToStart(List<Fault> faults) {
        if (!faults.isEmpty()) {
            throw new IllegalArgumentException(faults.stream()
                    .map(fault ->
                            fault + " Make the game accept that file, as by marking a new field @Nullable, or start"
                                    + " the previous jar and " + fault.file().wayOut() + ".")
                    .collect(Collectors.joining(" ")));
        }
    }

    private static Optional<Fault> faultOf(File file, Asset<?> asset, byte[] bytes) {
        try {
            Object unused = asset.parser().apply(bytes);
            return Optional.empty();
        } catch (RuntimeException e) {
            return Optional.of(new Fault(file, requireNonNullElse(e.getMessage(), e.toString())));
        }
    }
}
