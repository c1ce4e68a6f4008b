package dev.meanwhile.internal.platform.access;

/** Who is calling an admin route. A controller gets it by declaring a parameter of this type. */
public record Operator(String name, Role role) {}
