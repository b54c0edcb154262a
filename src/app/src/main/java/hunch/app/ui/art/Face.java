package hunch.app.ui.art;

import hunch.app.model.StoredNames;
import hunch.app.ui.control.Motion;
import hunch.core.guess.Host;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.transform.Rotate;

/** An opponent: Fair the owl, Tricky the fox or the Liar, a raccoon. As large as its style sheet makes it. */
public final class Face extends Drawing {
    private static final double SIDE = 100;
    private static final double NOD_MILLIS = 340;

    private final ObjectProperty<Host> host = new SimpleObjectProperty<>(this, "host", Host.FAIR);
    private final ObjectProperty<Mood> mood = new SimpleObjectProperty<>(this, "mood", Mood.CALM);
    private final ObjectProperty<Object> cue = new SimpleObjectProperty<>(this, "cue");
    private final Rotate tilt = new Rotate(0, 0, 0.6 * SIDE);
    private boolean drawn;

    public Face() {
        super("portrait", SIDE, SIDE);
        setMinSize(USE_PREF_SIZE, USE_PREF_SIZE);
        setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
        shapes.getTransforms().add(tilt);
        host.subscribe((was, now) -> redraw());
        mood.subscribe((was, now) -> redraw());
        cue.subscribe((was, now) -> nod());
        // Drawn only once it is in a scene, by when FXML has set both properties.
        sceneProperty().subscribe((was, now) -> {
            if (!drawn) {
                drawn = true;
                redraw();
            }
        });
    }

    public Face(Host host, Mood mood) {
        this();
        setHost(host);
        setMood(mood);
    }

    public ObjectProperty<Host> hostProperty() {
        return host;
    }

    public Host getHost() {
        return host.get();
    }

    public void setHost(Host value) {
        host.set(value);
    }

    public ObjectProperty<Mood> moodProperty() {
        return mood;
    }

    public Mood getMood() {
        return mood.get();
    }

    public void setMood(Mood value) {
        mood.set(value);
    }

    /** The face nods whenever this value changes. */
    public ObjectProperty<Object> cueProperty() {
        return cue;
    }

    public Object getCue() {
        return cue.get();
    }

    private void nod() {
        Motion.of(this)
                .play(
                        0,
                        NOD_MILLIS,
                        time -> shapes.setTranslateY(-getHeight() / 9 * (1 - time) * Math.sin(2 * Math.PI * time)));
    }

    private void redraw() {
        if (!drawn || getHost() == null || getMood() == null) {
            return;
        }
        shapes.getStyleClass().setAll("host-" + StoredNames.name(getHost()));
        shapes.getChildren()
                .setAll(Artwork.face(getHost(), getMood()).stream()
                        .map(Layer::draw)
                        .toList());
        tilt.setAngle(Expression.of(getMood()).tilt());
    }
}
