module Persistence
  def persistently(limit: 3)
    failures = 0
    begin
      yield
    rescue StandardError
      failures += 1
      retry if failures < limit
      raise
    end
  end
end
