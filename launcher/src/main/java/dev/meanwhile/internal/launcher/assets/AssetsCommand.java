package dev.meanwhile.internal.launcher.assets;

import picocli.CommandLine.Command;

@Command(
        name = "assets",
        description = "Replaces a game's files without a store update.",
        subcommands = {
            PublishCommand.class,
            RolloutCommand.class,
            ListCommand.class,
            WatchCommand.class,
            SyncCommand.class,
            RegisterBuildCommand.class
        },
        footer = {"", "Example: meanwhile assets publish fixes --name logo-fix --max-build 1.4 --percent 10"})
public final class AssetsCommand {}
