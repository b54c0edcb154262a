package hunch.app.ui.art;

import hunch.core.guess.Host;

/**
 * What a {@link HostPanel} shows. An empty text takes no room.
 *
 * @param caption small, above the headline
 * @param line muted, below the headline
 */
public record HostSpeech(Host host, Mood mood, String caption, String headline, String line) {}
