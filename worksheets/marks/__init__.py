"""From a teacher's marks to each pupil's next sheet, and to what the class needs."""
