package hunch.app.cli;

/** Empty: the commands declare their own options. */
public enum Flag {}
