package dev.meanwhile.internal.launcher;

import static java.util.Objects.requireNonNullElse;

import dev.meanwhile.internal.launcher.assets.AssetsCommand;
import dev.meanwhile.internal.launcher.backup.BackupCommand;
import dev.meanwhile.internal.launcher.backup.RestoreCommand;
import dev.meanwhile.internal.launcher.city.CityCommand;
import dev.meanwhile.internal.launcher.experiments.ExperimentsCommand;
import dev.meanwhile.internal.launcher.load.LoadCommand;
import dev.meanwhile.internal.launcher.players.PlayersCommand;
import dev.meanwhile.internal.launcher.rooms.PlayCommand;
import dev.meanwhile.internal.launcher.rooms.RoomsCommand;
import dev.meanwhile.internal.launcher.saves.RepairCommand;
import dev.meanwhile.internal.launcher.saves.SavesCommand;
import dev.meanwhile.internal.launcher.starter.NewCommand;
import dev.meanwhile.internal.launcher.up.UpCommand;
import dev.meanwhile.sdk.MeanwhileException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;
import tools.jackson.databind.json.JsonMapper;

/** The root of the command line. A subcommand fails by throwing a {@link Failure}. */
@Command(
        name = "meanwhile",
        description = "Runs and operates a Meanwhile game backend.",
        mixinStandardHelpOptions = true,
        scope = ScopeType.INHERIT)
public final class MeanwhileCommand {
    private static final List<Class<?>> SUBCOMMANDS = List.of(
            UpCommand.class,
            BackupCommand.class,
            RestoreCommand.class,
            NewCommand.class,
            PlayersCommand.class,
            SavesCommand.class,
            RepairCommand.class,
            AssetsCommand.class,
            RoomsCommand.class,
            PlayCommand.class,
            CityCommand.class,
            ExperimentsCommand.class,
            LoadCommand.class);

    private MeanwhileCommand() {}

    public static void main(String[] args) {
        // Jackson takes as long to load as the options take to read, so both happen at once.
        new Thread(() -> JsonMapper.shared().readTree("{}"), "load-jackson").start();
        int exitCode = commandLineFor(args).execute(args);
        // An HttpClient's thread waits in native code until it is interrupted, which holds the exit up for 300 ms.
        Thread.currentThread().getThreadGroup().interrupt();
        System.exit(exitCode);
    }

    /** Tests set its output and error streams, and call {@code execute}. */
    public static CommandLine commandLine() {
        var all = new ArrayList<>(SUBCOMMANDS);
        all.add(CommandLine.HelpCommand.class);
        all.add(AutoComplete.GenerateCompletion.class);
        return commandLine(all);
    }

    /** Knows only the subcommand that is named, if one is: reading the options of all takes longer than most run. */
    private static CommandLine commandLineFor(String[] args) {
        for (Class<?> command : SUBCOMMANDS) {
            if (args.length > 0 && command.getAnnotation(Command.class).name().equals(args[0])) {
                return commandLine(List.of(command));
            }
        }
        return commandLine();
    }

    private static CommandLine commandLine(List<Class<?>> subcommands) {
        var line = new CommandLine(new MeanwhileCommand());
        subcommands.forEach(line::addSubcommand);
        line.setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setParameterExceptionHandler(MeanwhileCommand::misused)
                .setExecutionExceptionHandler(MeanwhileCommand::failed);
        line.getCommandSpec()
                .version("meanwhile "
                        + requireNonNullElse(MeanwhileCommand.class.getPackage().getImplementationVersion(), "dev"));
        line.getSubcommands().values().forEach(MeanwhileCommand::handDownExamples);
        return line;
    }

    /** A subcommand with no example of its own shows those of its group. */
    private static void handDownExamples(CommandLine group) {
        for (CommandLine command : group.getSubcommands().values()) {
            var help = command.getCommandSpec().usageMessage();
            if (help.footer().length == 0) {
                help.footer(group.getCommandSpec().usageMessage().footer());
            }
        }
    }

    private static int misused(ParameterException mistake, String[] args) {
        CommandLine line = mistake.getCommandLine();
        if (line.getParseResult().originalArgs().isEmpty()) {
            line.usage(line.getErr());
        } else {
            line.getErr()
                    .printf(
                            "%s (see \"%s --help\").%n",
                            mistake.getMessage(), line.getCommandSpec().qualifiedName());
            UnmatchedArgumentException.printSuggestions(mistake, line.getErr());
        }
        return Failure.USAGE;
    }

    private static int failed(Exception thrown, CommandLine line, ParseResult parsed) throws Exception {
        Exception cause = thrown instanceof UncheckedIOException unchecked ? unchecked.getCause() : thrown;
        if (cause instanceof MeanwhileException failedCall) {
            cause = Failure.of(failedCall);
        }
        if ((cause instanceof IOException io ? Failure.of(io) : cause) instanceof Failure failure) {
            line.getErr().println(failure.getMessage());
            return failure.exitCode();
        }
        throw thrown;
    }
}
