package hunch.app.ui.screen.learn;

import java.util.function.IntConsumer;

/** An animation of so many frames, and the way to show one. */
public record Demonstration(int frames, IntConsumer show) {}
