package dev.meanwhile.internal.launcher.load;

import dev.meanwhile.internal.launcher.Failure;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import java.util.regex.Pattern;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** Commands to pick from at random, in which {@code <1..6>} stands for a random whole number. */
record Script(List<String> commands) implements CommandSource {
    private static final Pattern RANGE = Pattern.compile("<(-?\\d{1,9})\\.\\.(-?\\d{1,9})>");

    Script {
        for (String command : commands) {
            try {
                JsonMapper.shared().readValue(filled(command), ObjectNode.class);
            } catch (JacksonException | IllegalArgumentException e) {
                throw new Failure(
                        Failure.USAGE,
                        "--command takes a JSON object, with ranges such as <1..6>, not " + command + ".");
            }
        }
    }

    @Override
    public String next() {
        return filled(commands.get(ThreadLocalRandom.current().nextInt(commands.size())));
    }

    private static String filled(String command) {
        return RANGE.matcher(command)
                .replaceAll(range -> Long.toString(ThreadLocalRandom.current()
                        .nextLong(Long.parseLong(range.group(1)), Long.parseLong(range.group(2)) + 1)));
    }
}
