package dev.meanwhile.internal.asset.releases;

import org.jspecify.annotations.Nullable;

/** @param sha256 null for the file that the game shipped with */
public record AssetFile(String path, @Nullable String sha256, long size) {}
