/** What a replay must not simply do again: effects outside Java, random numbers and times. */
package backtrack.kernel.effects;
