package backtrack.cli.common;

import backtrack.exercise.AssignedFolder;
import backtrack.exercise.Assignment;
import backtrack.exercise.Exercise;
import backtrack.exercise.ExerciseCatalogue;
import backtrack.exercise.KnownAssignedFolders;
import backtrack.lesson.LessonException;
import backtrack.workspace.Workspace;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;

/**
 * Where a learner's command finds their work, from its options and the folder that it is typed in.
 *
 * @param catalogue their exercises, with those that their assignments carry
 * @param assignedHere those of the assigned folder that they are in, if they named no workspace
 */
public record LearnerWorkLocation(
        Path workspace, ExerciseCatalogue catalogue, List<Exercise> assignedHere) {

    /**
     * In an assigned folder the workspace is still the default one, which links to the folder for
     * its exercises. Where it cannot, as on a shared account, the folder is the workspace.
     */
    public static LearnerWorkLocation find(CommonOptions common, Consumer<String> notices)
            throws LessonException {
        Path opened = common.openedFolder();
        ExerciseCatalogue catalogue = common.catalogue().withCarried(opened);
        Path usual = Workspace.defaultFolder().toAbsolutePath().normalize();
        KnownAssignedFolders links = new KnownAssignedFolders(usual);
        links.update(opened, CommonOptions.currentFolder().startsWith(opened), catalogue, notices);
        if (common.namesWorkspace() || opened.equals(usual)) {
            return new LearnerWorkLocation(opened, catalogue, List.of());
        }
        List<Exercise> assigned =
                Assignment.in(opened).map(it -> it.within(catalogue)).orElse(List.of());
        if (links.folders().stream().map(AssignedFolder::path).noneMatch(opened::equals)) {
            return new LearnerWorkLocation(opened, catalogue, assigned);
        }
        links.update(usual, false, catalogue, notices);
        return new LearnerWorkLocation(usual, common.catalogue().withCarried(usual), assigned);
    }
}
