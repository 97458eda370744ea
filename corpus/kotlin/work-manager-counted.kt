import androidx.work.CoroutineWorker
import com.google.ai.client.generativeai.GenerativeModel

class Summarise(context: Context, params: WorkerParameters, val model: GenerativeModel) : CoroutineWorker(context, params) {
    // WorkManager backs off by default, and the job counts its own runs.
    override suspend fun doWork(): Result {
        return try {
            model.generateContent("Summarise the day") // expect: sound
            Result.success()
        } catch (e: Exception) {
            if (runAttemptCount < 3) Result.retry() else Result.failure()
        }
    }
}
