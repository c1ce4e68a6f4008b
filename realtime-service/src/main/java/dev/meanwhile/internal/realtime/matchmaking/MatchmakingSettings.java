package dev.meanwhile.internal.realtime.matchmaking;

import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;

/** @param roomsPerPlayer Unfinished rooms in which one player may have a seat. */
@ConfigurationProperties("meanwhile.matchmaking")
record MatchmakingSettings(@DefaultValue("100") int roomsPerPlayer) {}
