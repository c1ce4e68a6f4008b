package dev.meanwhile.internal.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import picocli.CommandLine;

class HelpTest {
    private static final Set<String> PICOCLIS_OWN = Set.of("help", "generate-completion");

    private final CommandLine root = MeanwhileCommand.commandLine();

    @Test
    void everyCommandShowsAnExample() {
        assertThat(ourCommands(root))
                .isNotEmpty()
                .allSatisfy(
                        command -> assertThat(command.getUsageMessage()).containsPattern("Examples?:\\s+meanwhile "));
    }

    @Test
    void completionKnowsEveryCommand() {
        var script = new StringWriter();
        root.setOut(new PrintWriter(script)).execute("generate-completion");
        assertThat(script.toString())
                .contains(ourCommands(root)
                        .map(command ->
                                command.getCommandSpec().qualifiedName("_").replace("-", ""))
                        .toList());
    }

    private static Stream<CommandLine> ourCommands(CommandLine parent) {
        return parent.getSubcommands().values().stream()
                .filter(command -> !PICOCLIS_OWN.contains(command.getCommandName()))
                .flatMap(command -> command.getSubcommands().isEmpty() ? Stream.of(command) : ourCommands(command));
    }
}
