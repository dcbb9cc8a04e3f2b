/**
 * The learner's edits, progress and settings, as JSON files in one folder. They are saved as they
 * are typed, and no crash, damaged file or second window may cost any of them.
 */
package backtrack.workspace;
