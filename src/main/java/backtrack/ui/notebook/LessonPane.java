package backtrack.ui.notebook;

import backtrack.exercise.LessonTasks;
import backtrack.lesson.Course;
import backtrack.lesson.CourseTextSearch;
import backtrack.lesson.Lesson;
import backtrack.lesson.LessonException;
import backtrack.notebook.Notebook;
import backtrack.ui.theme.Icon;
import backtrack.ui.theme.MessageBanner;
import backtrack.workspace.WorkFile;
import backtrack.workspace.Workspace;

import javafx.animation.PauseTransition;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.util.Duration;

import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;

/** The middle pane. It takes the reader from lesson to lesson, by a click, a link or a search. */
final class LessonPane extends BorderPane {
    /**
     * What it asks of the window.
     *
     * @param exercises makes the list that goes under a lesson of the course
     * @param arriving told before a lesson is shown, even the one that is open
     * @param name told to name a lesson as the one on show
     * @param changed told that the open lesson's cells have changed
     * @param closing told before a lesson is closed
     * @param makeOwn asked to make a notebook of the open file
     */
    record Intents(
            Runnable foldSidebar,
            Function<String, Node> exercises,
            Runnable arriving,
            Consumer<Lesson> name,
            Consumer<OpenDocument> changed,
            Runnable closing,
            Runnable makeOwn) {}

    final MessageBanner banner = new MessageBanner();
    final OpenLessonSwitcher switcher;
    final LessonSearchPane searchPane;
    final VisualiserPane searches;
    private final ShownCourse shownCourse;
    private final Intents intents;
    private final LessonToolbar toolbar;
    private final LessonNavigator loader;
    private final PauseTransition settled = new PauseTransition(Duration.millis(250));

    LessonPane(ShownCourse shownCourse, Workspace workspace, Intents intents) {
        this.shownCourse = shownCourse;
        this.intents = intents;
        toolbar =
                new LessonToolbar(
                        intents.foldSidebar(),
                        this::addCell,
                        this::runAll,
                        () -> notebook().ifPresent(Notebook::stop));
        loader =
                new LessonNavigator(
                        shownCourse.course(),
                        () -> toolbar.say("OPENING…"),
                        this::arrive,
                        this::refuse);
        switcher =
                new OpenLessonSwitcher(
                        shownCourse,
                        workspace,
                        new OpenLessonSwitcher.Intents(
                                this::draw,
                                own ->
                                        new NotebookPage(
                                                own,
                                                searches(),
                                                link -> follow(own.lesson(), link)),
                                this::name,
                                () -> toolbar.say("RELOADING…"),
                                this::refresh,
                                this::leave));
        searches =
                new VisualiserPane(
                        workspace,
                        () -> switcher.open().map(OpenDocument::page),
                        switcher::refreshSoon);
        searchPane =
                new LessonSearchPane(
                        shownCourse.course(),
                        () -> switcher.open().map(OpenDocument::lesson).stream().toList(),
                        this::goTo,
                        () -> switcher.withPage(CellPage::focusPage));
        switcher.visibleProperty().bind(searchPane.visibleProperty().not());
        settled.setOnFinished(_ -> getReady());
        getStyleClass().add("middle");
        setTop(new VBox(toolbar, banner));
        setCenter(new StackPane(switcher, searchPane));
        setMinWidth(360);
    }

    Optional<Notebook> notebook() {
        return switcher.open().map(OpenDocument::notebook);
    }

    void open(Path lesson) {
        loader.open(lesson);
    }

    void addCell() {
        searchPane.close();
        switcher.withPage(CellPage::addCell);
    }

    /** The page on show, if it is a notebook's. */
    Optional<NotebookPage> ownPage() {
        return switcher.open()
                .map(OpenDocument::page)
                .filter(NotebookPage.class::isInstance)
                .map(NotebookPage.class::cast);
    }

    void addToToolbar(Node control) {
        toolbar.getChildren().add(1, control);
    }

    void runAll() {
        notebook().ifPresent(Notebook::runAll);
    }

    void stop() {
        toolbar.stop();
    }

    void focus() {
        if (searchPane.isVisible()) {
            searchPane.open();
        } else {
            switcher.withPage(CellPage::focusPage);
        }
    }

    void refuse(String why) {
        banner.warn(why);
        switcher.name();
    }

    private void goTo(CourseTextSearch.Hit hit) {
        arrive(hit.lesson(), place -> place.goTo(hit.block()));
    }

    private void arrive(Lesson lesson, Consumer<ReadingPlace> then) {
        if (getScene().getWindow().isShowing()) {
            searchPane.close();
            show(lesson);
            switcher.withPage(page -> then.accept(page.place()));
        }
    }

    void show(Lesson lesson) {
        intents.arriving().run();
        if (switcher.holds(lesson)) {
            switcher.name();
            return;
        }
        take(lesson);
    }

    /** Reads the work on the open lesson again. A notebook's is in its own file. */
    void reopen() {
        switcher.open().filter(OpenLesson.class::isInstance).ifPresent(it -> take(it.lesson()));
    }

    private void take(Lesson lesson) {
        try {
            switcher.take(lesson);
            banner.dismissNews();
            settled.playFromStart();
        } catch (LessonException | UncheckedIOException e) {
            refuse(String.valueOf(e.getMessage()));
        }
    }

    private LessonPage draw(Lesson lesson, Notebook notebook, LessonTasks tasks) {
        LessonPage page =
                new LessonPage(lesson, notebook, tasks, searches, link -> follow(lesson, link));
        if (shownCourse.holds(lesson)
                || lesson.file().resolveSibling("").endsWith(WorkFile.FROM_TEACHER)) {
            page.append(intents.exercises().apply(lesson.id()));
        } else if (lesson.isFromJupyter()) {
            page.offer(
                    "From Jupyter. Your edits do not go into this file.",
                    "Save as…",
                    intents.makeOwn());
        } else if (lesson.number() == 0 && !Course.isPage(lesson.file())) {
            page.offer(
                    "Your edits do not go into this file.",
                    "Make it my notebook",
                    intents.makeOwn());
        }
        shownCourse.after(lesson).map(this::onward).ifPresent(page::append);
        return page;
    }

    private VisualiserPane searches() {
        return searches;
    }

    private void follow(Lesson from, String link) {
        loader.follow(from, link);
    }

    private Button onward(Course.Entry next) {
        return Icon.OPEN.labelled("Next: " + next.title(), () -> open(next.file()), "next-lesson");
    }

    private void name(Lesson lesson) {
        toolbar.say(
                ownPage().isPresent()
                        ? "NOTEBOOK"
                        : lesson.number() > 0
                                ? "LESSON " + lesson.number()
                                : Course.isPage(lesson.file()) ? "" : "LESSON");
        intents.name().accept(lesson);
    }

    /** What the first run will need, once the lesson is on screen and the learner is reading. */
    private void getReady() {
        switcher.open().ifPresent(OpenDocument::warmUp);
        searches.prepare(this);
    }

    private void refresh(OpenDocument open) {
        searches.refresh(open.notebook().cells());
        toolbar.refresh(open.notebook());
        intents.changed().accept(open);
    }

    private void leave() {
        intents.closing().run();
        settled.stop();
        searches.clear();
    }
}
