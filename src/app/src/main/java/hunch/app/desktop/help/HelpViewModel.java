package hunch.app.desktop.help;

import hunch.app.desktop.base.Navigator;
import hunch.app.desktop.base.Services;
import hunch.app.desktop.base.Topic;
import hunch.app.desktop.base.ViewModel;
import java.util.List;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.Property;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;

/** "How to play", open at the page that suits the screen. */
public final class HelpViewModel extends ViewModel {
    private final ObjectProperty<Topic> topic;

    public HelpViewModel(Services services, Navigator navigator, Topic first) {
        super(services, navigator);
        topic = new SimpleObjectProperty<>(first);
    }

    @Override
    public String title() {
        return words.text("help.title");
    }

    public Property<Topic> topic() {
        return topic;
    }

    public String name(Topic choice) {
        return words.name("help.topic", choice);
    }

    /** Each is a lead-in and its text. */
    public ObservableValue<List<List<String>>> points() {
        return topic.map(chosen -> words.name("help.page", chosen)
                .lines()
                .map(line -> List.of(line.split("\\|", 2)))
                .toList());
    }
}
