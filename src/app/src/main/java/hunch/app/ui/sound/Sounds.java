package hunch.app.ui.sound;

import hunch.app.model.Setting;

/** Where a view-model sends a sound. Needs no toolkit. */
@FunctionalInterface
public interface Sounds {
    /** Off until the player switches it on. */
    Setting<Boolean> ON = Setting.flag("sound", false);

    /** Returns at once, and does nothing while sound is off. */
    void play(Sound sound);
}
